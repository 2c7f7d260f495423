"""What Cinco Dados looks and sounds like."""
