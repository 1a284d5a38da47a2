"""What 紫陌's players and judges read."""
