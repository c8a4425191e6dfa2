"""What happens by itself: time-outs, computers' moves and pruning."""
