"""What RPS Battle looks and sounds like."""
