"""What any server needs: its settings, a clock, logs, monitoring and sockets to listen on."""
