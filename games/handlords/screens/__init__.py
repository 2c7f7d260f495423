"""What Handlords looks and sounds like."""
