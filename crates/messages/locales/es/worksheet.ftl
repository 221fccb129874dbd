worksheet-too-many-rows = una tabla tiene como máximo { $most } filas
worksheet-too-many-rows-help = exporta un curso a la vez
worksheet-too-many-cells = esta fila tiene más celdas que el encabezado, que tiene { $count }
worksheet-too-many-cells-help = pon entre comillas las celdas que contengan un separador
worksheet-open-quote = estas comillas nunca se cierran
worksheet-open-quote-help = termina la celda con comillas, o quita estas
worksheet-unknown-column = `{ $name }` no está entre { $names }
worksheet-no-header = ninguna fila tiene la columna `{ $title }`, así que no es una hoja de calificaciones que gridlab conozca
worksheet-no-header-help = usa la hoja de calificaciones de Moodle o el libro de calificaciones de Canvas, como CSV; si no está en español, inglés o alemán, indica sus columnas: --column id=TÍTULO --column grade=TÍTULO --column maximum=TÍTULO --column feedback=TÍTULO
worksheet-no-ids = ninguna fila bajo este encabezado tiene el id de un estudiante
worksheet-no-column = no existe la columna `{ $title }`
worksheet-no-column-help = indícala con --column { $column }=TÍTULO
worksheet-no-maximum-help = indícala con --column maximum=TÍTULO, o usa --max-grade N
worksheet-no-such-assignment = no hay una única tarea llamada `{ $title }`
worksheet-which-assignment = no se sabe para qué tarea son las calificaciones
worksheet-which-assignment-help = indícala con --column grade=TÍTULO; las tareas son { $titles }
worksheet-no-assignment-help = crea la tarea en Canvas, y exporta otra vez el libro de calificaciones
worksheet-bad-maximum = `{ $cell }` no sirve como calificación máxima
worksheet-bad-maximum-help = indícala con --max-grade N

worksheet-not-scaled = El libro de calificaciones no tiene la fila Points Possible, así que sus calificaciones no se escalan; --max-grade N las escala.
worksheet-no-date = Parece que a la hoja le falta la columna con la fecha de la calificación, y sin ella Moodle la rechaza.
worksheet-no-submission = No se encontró ninguna entrega.
worksheet-row-shared = No está en la hoja: otra entrega corresponde a la misma fila.
worksheet-no-row = No está en la hoja: no hay una única fila que coincida con su id y su nombre.
worksheet-lost = La hoja no tiene calificación para { $names }, porque no se encontraron sus filas.
worksheet-lost-all = { worksheet-lost } Ninguna entrega tiene fila: ¿es la hoja de esta clase?
worksheet-lost-teams = { worksheet-lost } Si son equipos, la hoja necesita su columna de grupo (--column group=TÍTULO).
worksheet-team-feedback = Para equipos, las versiones recientes de Moodle usan feedback-teams.zip, y las anteriores, feedback.zip. Antes de confirmar la subida, revisa los nombres que muestra Moodle.
worksheet-grade-replaced = Se reemplaza la calificación que tenía la hoja para { $names }.
worksheet-grade-overruled = Cambiaste la calificación en la plataforma del curso, así que se queda como está allí para { $names }. Para reemplazarla, cambia el puntaje en gridlab review.
worksheet-feedback-kept = La retroalimentación que tenía la hoja se conserva, junto a la de gridlab, para { $names }.
worksheet-locked = La calificación está bloqueada en Moodle, así que la hoja no cambia para { $names }.
worksheet-scale = La tarea se califica con una escala de palabras, así que debes elegir la calificación de { $names }.
worksheet-word = La calificación de la hoja es una palabra, como EX (exento), y se conserva para { $names }.
