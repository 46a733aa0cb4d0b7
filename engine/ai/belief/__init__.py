"""What a bot supposes about all that it cannot see."""
