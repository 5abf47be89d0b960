"""The GPU that `paddle-cuda-on-cpu` shows to old code."""
