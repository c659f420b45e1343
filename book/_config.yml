title: Exil
author: Les contributeurs d'Exil
only_build_toc_files: true

execute:
  execute_notebooks: "off"  # `exil refresh` stores the outputs

sphinx:
  extra_extensions:
    - exil_widgets.site.extension
  config:
    language: fr
    smartquotes: false
    html_permalinks: false
    myst_enable_extensions: []  # only the Markdown that the live book also renders
    myst_all_links_external: true  # `exil build` checks links itself, with their queries and anchors
    nb_mime_priority_overrides: [["*", "application/vnd.jupyter.widget-view+json", null]]
