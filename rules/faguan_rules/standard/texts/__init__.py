"""What 标准狼人杀 says."""
