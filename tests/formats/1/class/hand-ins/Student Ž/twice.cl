// twice
