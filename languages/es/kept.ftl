### Spanish. Written by a language model, and not reviewed by a native speaker.

kept-other-versions = { $count ->
        [one] { $count } versión más
       *[other] { $count } versiones más
    }
kept-add-gollys-rule-table = Añade archivos .rule, .table o .tree de Golly, o un zip o una carpeta que los contenga. Se quedan en este navegador, para cualquier patrón que los nombre.
kept-remove-the-table-from = ¿Quitar la tabla { $name } de este navegador?
kept-use = Usar { $name }
kept-remove = Quitar { $name }
kept-remove-all-tables-from = ¿Quitar todas las tablas ({ $count }) de este navegador?
kept-remove-all = Quitar todas
kept-your-rule-tables = Tus tablas de reglas ({ $count })
kept-add-tables = Añadir tablas
kept-add-a-folder = Añadir carpeta
kept-name = Nombre
kept-my-pattern = Mi patrón
kept-keep-the-selection = Guardar la selección
kept-save-the-whole-board = Guardar todo el tablero
kept-save = Guardar
kept-kept-in-this-browser = Guardado en este navegador
kept-delete-the-ticked-for = ¿Eliminar para siempre lo marcado ({ $count }), con todas sus versiones?
kept-tick-none = Desmarcar
kept-tick-all = Marcar todo
kept-delete-ticked = Eliminar marcados
kept-save-all = Guardar todo
kept-add-from-a-file = Añadir desde archivo
kept-nothing-is-kept-in = Todavía no hay tableros guardados en este navegador.
kept-safari-may-clear-all = Safari puede borrar todo esto si pasas una semana sin entrar. «Guardar todo» lo pone en un archivo, junto con tu progreso en Aprender y en los acertijos.
kept-saved = Guardado: { $time }
kept-last-changed = Último cambio: { $time }
kept-delete-for-good = ¿Eliminar «{ $name }» para siempre?
kept-delete-and-its-for = ¿Eliminar «{ $name }» y { $count ->
        [one] su otra versión
       *[other] sus otras { $count } versiones
    } para siempre?
kept-tick = Marcar { $name }
kept-rename = Renombrar { $name }
kept-delete = Eliminar { $name }
kept-run-to-generation = Avanzar hasta la generación { $generation }
kept-not-kept-yet-it = Aún sin guardar: solo está en esta pestaña.
kept-add-to-the-board = Añadir { $name } al tablero
kept-add = Añadir
kept-go-on-from-generation = Seguir desde la generación { $generation }
kept-new-name = Nombre nuevo
kept-rename-2 = Renombrar
kept-keep-the-old-name = Dejar el nombre anterior
kept-this-browser-does-not = Este navegador no deja que la página guarde tu trabajo. Pulsa «Guardar todo» antes de salir.
kept-the-browsers-storage-is = El navegador no tiene más espacio, así que esto aún no se ha guardado. Elimina algún trabajo guardado o pulsa «Guardar todo».
kept-this-is-the-board = Este es el tablero tal como lo dejaste, no como viene en el enlace.
kept-some-saved-work-is = Parte del trabajo guardado es de una versión más nueva de Gridplay. Se ha dejado como está.
kept-some-saved-work-is-damaged = Parte del trabajo guardado está dañada y no se puede abrir. Se ha dejado como está.
kept-that-could-not-be = No se pudo abrir. Puede que ya no esté guardado en este navegador.
kept-saved-as = Guardado como «{ $name }».
kept-that-file-is-from = Ese archivo es de una versión más nueva de Gridplay. Recarga la página para obtenerla.
kept-that-is-not-a = Ese archivo no se creó con «Guardar todo», o está incompleto o dañado. No se añadió nada.
kept-the-browsers-storage-could = No se pudo leer lo guardado en el navegador. El archivo tiene tu trabajo abierto y todo lo que faltaba por guardar, pero puede que le falten trabajos anteriores.
kept-what-is-damaged-or = Lo que está dañado o es de una versión más nueva no está en el archivo.
kept-your-work-took-files = Tu trabajo ocupó { $files } archivos. Comprueba que el navegador los guardó todos.
kept-already-here = Ya estaban aquí: { $already_here }.
kept-added-to-the-list = Añadidos a la lista: { $added }.
kept-the-progress-in-learn = También se ha añadido lo que el archivo tiene de Aprender, de los acertijos y de las búsquedas de sopas.
kept-from-a-newer-version = De una versión más nueva
kept-damaged = Dañado
kept-your-progress-is-from = Tu progreso es de una versión más nueva de Gridplay. Recarga la página para continuar.
kept-this-browser-is-not = Este navegador no está guardando tu progreso, así que se perderá cuando salgas.
kept-tables = { $count ->
        [one] Se guardó { $count } tabla de reglas. Puedes verla y quitarla en Reglas.
       *[other] Se guardaron { $count } tablas de reglas. Puedes verlas y quitarlas en Reglas.
    }
kept-other-tables-unusable = { $count ->
        [one] Tampoco se puede usar { $count } tabla más.
       *[other] Tampoco se pueden usar { $count } tablas más.
    }
kept-piece-too-large = Es demasiado grande para que el navegador lo guarde. Guárdalo como archivo, en Enviar.
kept-piece-unreadable = No se pudo leer. Puede que ya no esté guardado en este navegador.
kept-detail = { $cells } en la generación { $generation }, { $rule }
kept-detail-of-drawing = Dibujo de { $cells } en la generación { $generation }, { $rule }
