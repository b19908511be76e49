"""Opening, saving and recovering, with every question that they ask."""
