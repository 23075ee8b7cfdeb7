"""What the box shows, says and plays, as plain values. ui/ and drivers/ render them."""
