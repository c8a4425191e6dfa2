"""What can be asked of a chat, a group's or a person's own."""
