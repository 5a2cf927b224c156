### Spanish. Written by a language model, and not reviewed by a native speaker.

kept-other-versions = { $count ->
        [one] { $count } versión más
       *[other] { $count } versiones más
    }
kept-tables-note = Añade archivos .rule, .table o .tree de Golly, o un zip o una carpeta que los contenga. Se quedan en este navegador, para cualquier patrón que los nombre.
kept-confirm-remove-table = ¿Quitar la tabla { $name } de este navegador?
kept-use-table = Usar { $name }
kept-remove-table = Quitar { $name }
kept-confirm-remove-tables = ¿Quitar todas las tablas ({ $count }) de este navegador?
kept-remove-all = Quitar todas
kept-your-rule-tables = Tus tablas de reglas ({ $count })
kept-add-tables = Añadir tablas
kept-add-a-folder = Añadir carpeta
kept-name = Nombre
kept-my-pattern = Mi patrón
kept-keep-the-selection = Guardar la selección
kept-save-the-whole-board = Guardar todo el tablero
kept-save = Guardar
kept-heading = Guardado en este navegador
kept-confirm-delete-ticked = ¿Eliminar para siempre lo marcado ({ $count }), con todas sus versiones?
kept-tick-none = Desmarcar
kept-tick-all = Marcar todo
kept-delete-ticked = Eliminar marcados
kept-save-all = Guardar todo
kept-add-from-a-file = Añadir desde archivo
kept-empty = Todavía no hay tableros guardados en este navegador.
kept-safari-note = Safari puede borrar todo esto si pasas una semana sin entrar. «Guardar todo» lo pone en un archivo, junto con tu progreso en Aprender y en los acertijos.
kept-saved-at = Guardado: { $time }
kept-changed-at = Último cambio: { $time }
kept-confirm-delete = ¿Eliminar «{ $name }» para siempre?
kept-confirm-delete-versions = ¿Eliminar «{ $name }» y { $count ->
        [one] su otra versión
       *[other] sus otras { $count } versiones
    } para siempre?
kept-tick-entry = Marcar { $name }
kept-rename-entry = Renombrar { $name }
kept-delete-entry = Eliminar { $name }
kept-run-to-generation = Avanzar hasta la generación { $generation }
kept-only-in-tab = Aún sin guardar: solo está en esta pestaña.
kept-add-to-the-board = Añadir { $name } al tablero
kept-add = Añadir
kept-go-on-from-generation = Seguir desde la generación { $generation }
kept-new-name = Nombre nuevo
kept-rename = Renombrar
kept-keep-the-old-name = Dejar el nombre anterior
kept-storage-refused = Este navegador no deja que la página guarde tu trabajo. Pulsa «Guardar todo» antes de salir.
kept-storage-full = El navegador no tiene más espacio, así que esto aún no se ha guardado. Elimina algún trabajo guardado o pulsa «Guardar todo».
kept-differs-from-link = Este es el tablero tal como lo dejaste, no como viene en el enlace.
kept-work-is-newer = Parte del trabajo guardado es de una versión más nueva de Gridplay. Se ha dejado como está.
kept-work-is-damaged = Parte del trabajo guardado está dañada y no se puede abrir. Se ha dejado como está.
kept-cannot-open = No se pudo abrir. Puede que ya no esté guardado en este navegador.
kept-saved-as = Guardado como «{ $name }».
kept-file-is-newer = Ese archivo es de una versión más nueva de Gridplay. Recarga la página para obtenerla.
kept-file-is-damaged = Ese archivo no se creó con «Guardar todo», o está incompleto o dañado. No se añadió nada.
kept-export-may-lack-work = No se pudo leer lo guardado en el navegador. El archivo tiene tu trabajo abierto y todo lo que faltaba por guardar, pero puede que le falten trabajos anteriores.
kept-export-left-out = Lo que está dañado o es de una versión más nueva no está en el archivo.
kept-export-in-parts = Tu trabajo ocupó { $files } archivos. Comprueba que el navegador los guardó todos.
kept-import-known = Ya estaban aquí: { $already_here }.
kept-import-added = Añadidos a la lista: { $added }.
kept-import-progress = También se ha añadido lo que el archivo tiene de Aprender, de los acertijos y de las búsquedas de sopas.
kept-from-a-newer-version = De una versión más nueva
kept-damaged = Dañado
kept-progress-is-newer = Tu progreso es de una versión más nueva de Gridplay. Recarga la página para continuar.
kept-progress-refused = Este navegador no está guardando tu progreso, así que se perderá cuando salgas.
kept-tables = { $count ->
        [one] Se guardó { $count } tabla de reglas. Puedes verla y quitarla en Reglas.
       *[other] Se guardaron { $count } tablas de reglas. Puedes verlas y quitarlas en Reglas.
    }
kept-other-tables-unusable = { $count ->
        [one] Tampoco se puede usar { $count } tabla más.
       *[other] Tampoco se pueden usar { $count } tablas más.
    }
kept-piece-too-large = Es demasiado grande para que el navegador lo guarde. Guárdalo como archivo, en Compartir.
kept-piece-unreadable = No se pudo leer. Puede que ya no esté guardado en este navegador.
kept-detail = { $cells ->
        [one] { $cells } célula en la generación { $generation }, { $rule }
       *[other] { $cells } células en la generación { $generation }, { $rule }
    }
kept-detail-of-drawing = { $cells ->
        [one] Dibujo de { $cells } célula en la generación { $generation }, { $rule }
       *[other] Dibujo de { $cells } células en la generación { $generation }, { $rule }
    }
