"""The optional language model. It does jobs that exact code cannot, and exact code checks each one."""
