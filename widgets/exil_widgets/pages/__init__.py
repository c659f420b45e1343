"""A notebook as a page of the book, the same in the live server and in the static site."""
