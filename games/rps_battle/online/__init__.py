"""RPS Battle on a server: its options, its messages, and the bot."""
