"""A compiler from user stories to guards for mobile apps."""
