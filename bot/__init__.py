"""The Telegram bot. Its public interface is the `koloda` command, not these modules."""
