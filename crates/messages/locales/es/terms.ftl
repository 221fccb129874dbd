terms-nothing-to-grade = aquí no hay nada que entregar
terms-nothing-to-grade-help = indica una parte del curso que tenga ejercicios, o que pida algo
terms-several-dates = Las partes del curso tienen fechas distintas, y el retraso se cuenta desde la última. Califica una parte a la vez para usar la fecha de cada una.
terms-language = { $file } está en { $language }, que el curso no permite.

terms-no-header = no tiene un encabezado con una columna `id` o `name`, y una de estas: `section`, `extension` o `handed_in`
terms-unknown-column = no existe una columna `{ $title }` que completar
terms-which-part = esta fila tiene una fecha, pero no dice de qué parte
terms-which-part-help = escribe el título de la parte en una columna `part`
terms-bad-time = `{ $cell }`: { $cause }
terms-extension-help = escribe un número de días, un día como 2027-02-14, o un momento como 2027-02-14T12:00:00-04:00
terms-rows-lost = No se usa la prórroga o la hora de { $names }: ningún estudiante de aquí tiene ese nombre o id.
terms-rows-unclear = No se usa lo que students.csv dice de { $names }: corresponde a varios estudiantes. Pon como id el correo de cada uno.
terms-extension-without-date = No se usa una prórroga dada en días, porque la parte no tiene fecha.

terms-extension = Tiene prórroga hasta { $time }.
terms-made-late = Según el reloj de su propia computadora, el archivo se creó el { $made }, después del plazo.
terms-no-times = El curso tiene fecha, pero nada indica cuándo llegaron los trabajos, así que nadie figura con retraso. Lo indicaría la hoja de Moodle, o una columna `handed_in` en students.csv.
terms-site-disagrees = El estado de la hoja y la fecha del curso no coinciden en si el trabajo de { $names } llegó con retraso. Vale la fecha del curso: comprueba que sea la de la plataforma, en la misma zona horaria.

terms-no-section = Ninguna sección incluye a { $names }, así que ningún asistente ve su trabajo.
terms-unknown-section = no hay ningún estudiante en la sección `{ $name }`
terms-unknown-section-help = indica { $names }
terms-no-sections-help = ponle `section` a cada estudiante en el students.csv del curso, y califica otra vez
terms-other-section = este estudiante está en otra sección

hand-in-damaged = No se puede leer { $file }, así que no se usan sus nombres ni sus respuestas: { $cause }
hand-in-several = Hay varios archivos de entrega para `{ $part }`. Se usa el más reciente: { $file }.
hand-in-other-part = El archivo de entrega es para { $parts }, y no tiene ningún programa para estos ejercicios.

pair-nobody = Su entrega indica como pareja a { $name }, que no corresponde a ningún estudiante. Solo quien entregó recibe esta calificación.
pair-several = Su entrega indica como pareja a { $name }, que puede ser { $names }. Solo quien entregó recibe esta calificación.
pair-sender-not-named = El archivo de entrega tiene los nombres de { $names }, y no el de quien lo entregó. Solo quien entregó recibe esta calificación.
pair-other-work = Su entrega indica como pareja a { $name }, que entregó otra cosa. Cada quien tiene la calificación de su propio trabajo.
pair-named-twice = Su entrega indica como pareja a { $name }, y otro estudiante también. Solo quienes entregaron tienen sus calificaciones.
pair-named-by = { $sender } indica a este estudiante como pareja, pero no comparten calificación.
pair-unlisted = Solo figura como pareja en un archivo de entrega, y no hay una hoja de calificaciones con la que comprobar el nombre.
pair-both-same = Entregaron tanto este estudiante como su pareja, { $name }, y el trabajo es el mismo.
pair-both-differ = Entregaron tanto este estudiante como su pareja, { $name }, y los trabajos son distintos. Cada quien tiene la calificación del suyo; los programas de su pareja obtienen { $score }.
pair-both-differ-ungraded = Entregaron tanto este estudiante como su pareja, { $name }, y los trabajos son distintos. El de su pareja aún no tiene calificación.

review-section = Sección { $name }
review-no-answer = No se entregó nada para esto.
review-answer-not-shown = { $file } no se puede mostrar aquí. Está en la carpeta { $folder }.
review-other-documents = Otras imágenes y documentos
review-save-file = Guardar { $file }
