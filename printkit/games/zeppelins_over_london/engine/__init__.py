"""The rules, deployment, seating and simulator of Zeppelins Over London. Never imports drawing."""
