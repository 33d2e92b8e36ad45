name: Español
complete: yes
other-options: |
  \b(tod[ao]s?|ningun[ao]s?|amb[ao]s|cualquiera|nada|las|los)\s (\w+\s){0,3}(anterior(es)?|arriba|siguientes|demas)\b
  | \b(tod[ao]s|ningun[ao]s?|cualquiera)\s (de\s)?(est[ao]s|es[ao]s|ell[ao]s|l[ao]s\s (dos|tres|cuatro)$)
  | \b(las|ambas|ninguna|otra)\s (opcion(es)?|respuestas?)\b
  | ^(tod[ao]s|ningun[ao]|amb[ao]s|cualquiera|otr[ao](\s cosa)?|l[ao]s\s (dos|tres|cuatro))(\s (son|es)\s (la\s)?(correct|ciert|verdader|fals)\w+)?$
  | ^(solo\s)?l[ao]s\s ((dos|tres)\s (primer|ultim)[ao]s|(primer|ultim)[ao]s\s (dos|tres))$
  | ^((solo|ni|tanto|la|las|opciones|incisos)\s)*\(?[a-d1-4]\)?(,\s \(?[a-d1-4]\)?)*\s (y|o|ni|como)\s (la\s)?\(?[b-d2-4]\)?(\s son\s \w+)?$
