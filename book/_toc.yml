# The one list of the book's pages, in reading order. A page's title is its first heading.
format: jb-book
root: index
parts:
  - caption: Les règles
    chapters:
      - file: regles/actions
      - file: regles/sante
      - file: regles/maladies
      - file: regles/soins
