"""What the practice page needs: models to play, charts and ear training."""
