"""What every rules engine shares: dice, die tables and findings. Never imports drawing."""
