"""The pure core. Start at update.py: each other module here is one of its steps."""
