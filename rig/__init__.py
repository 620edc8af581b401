"""What the tests and the lab both try the product with: sounds, rooms and devices. Not shipped."""
