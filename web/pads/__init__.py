"""A game's touch pads, chosen from its code. The build uses this, and so does the Lab, in the
page: so it imports nothing else of Loopcade's."""
