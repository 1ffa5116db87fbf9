"""Show Me: frames, the key idea, a worked example and a half-worked one. Start reading at replies.py."""
