### Spanish. Written by a language model, and not reviewed by a native speaker.

language-name = Español
between-digit-groups = { "\u00A0" }
fewest-grouped-digits = { "5" }
between-sentences = { " " }
between-list-items = { ", " }
language-menu = Idioma
tab-life = Vida
tab-learn = Aprender
tab-tictactoe = 3 en raya
count-cell = { $count ->
        [one] { $count } célula
       *[other] { $count } células
    }
count-generation = { $count ->
        [one] { $count } generación
       *[other] { $count } generaciones
    }
count-spaceship = { $count ->
        [one] { $count } nave
       *[other] { $count } naves
    }
count-step = { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
count-soup = { $count ->
        [one] { $count } sopa
       *[other] { $count } sopas
    }
common-games = Juegos
common-example-link = Verlo en un artículo
common-dismiss = Cerrar
common-download-gridplay = Descargar Gridplay
common-download-note = Un solo archivo con los dos juegos. Necesitas conexión para descargarlo, pero después ya no.
common-script-heading = Para una página que admite scripts
common-copy-script = Copiar script
common-mdx-heading = Para una página escrita en MDX
common-copy-mdx = Copiar MDX
common-iframe-heading = Para una página que no admite scripts
common-copy-iframe = Copiar iframe
common-link = Enlace
common-embed-preview = Vista previa de lo que se inserta
common-copied = Copiado.
common-copy-refused = El navegador no lo ha copiado. Selecciona el texto y cópialo tú.
common-address-is-local = Esta copia de Gridplay es un archivo, así que su dirección solo funciona en este equipo.
common-open-in-gridplay = Abrir en Gridplay
language-not-fetched = No se pudo descargar ese idioma. Revisa la conexión y vuelve a elegirlo.
