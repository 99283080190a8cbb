"""The methods, their exact odds and the checks on a setup. Never imports drawing."""
