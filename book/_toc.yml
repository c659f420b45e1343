# The one list of the book's pages, in reading order. A page's title is its first heading.
format: jb-book
root: index
parts:
  - caption: Apprendre
    chapters:
      - file: apprendre/parcours
      - file: apprendre/jet
      - file: apprendre/marge
      - file: apprendre/opposition
      - file: apprendre/attitude
      - file: apprendre/echange
      - file: apprendre/blessures
      - file: apprendre/tir
      - file: apprendre/detachement
      - file: apprendre/exercices
      - file: apprendre/salle-d-armes
      - file: apprendre/carte
  - caption: Les règles
    chapters:
      - file: regles/principes
      - file: regles/actions
      - file: regles/actions-avancees
      - file: regles/contact
      - file: regles/tir
      - file: regles/combat-avance
      - file: regles/armes
      - file: regles/tactique
      - file: regles/sante
      - file: regles/maladies
      - file: regles/soins
      - file: regles/experience
      - file: regles/detachement
      - file: regles/lexique
      - file: regles/credits
  - caption: À la table
    chapters:
      - file: table/guide
      - file: table/personnages
      - file: table/combat
      - file: table/entre-les-scenes
      - file: table/ecran
      - file: table/journal
      - file: table/rencontre
      - file: table/partage
      - file: table/place
      - file: table/second-ecran
  - caption: Relecture
    chapters:
      - file: relecture/errata
      - file: relecture/textes
      - file: relecture/essai
      - file: relecture/epreuve
  - caption: Aura Engine
    chapters:
      - file: compagnons/aura-actions
      - file: compagnons/aura-personnage
      - file: compagnons/aura-adversite
      - file: compagnons/aura-combat
      - file: compagnons/aura-magie
  - caption: Hollow Earth Expedition
    chapters:
      - file: compagnons/hollow-earth-actions
      - file: compagnons/hollow-earth-combat
      - file: compagnons/hollow-earth-monde
      - file: compagnons/hollow-earth-ecran
  - caption: MIR
    chapters:
      - file: compagnons/mir-combat
      - file: compagnons/mir-equipement
      - file: compagnons/mir-blessures
  - caption: Uchronia 1890
    chapters:
      - file: compagnons/uchronia-des
      - file: compagnons/uchronia-poursuites
      - file: compagnons/uchronia-melee
      - file: compagnons/uchronia-tir
      - file: compagnons/uchronia-blessures
  - caption: Pour finir
    chapters:
      - file: compagnons/comparaison
