course-no-spec = { $folder } no tiene course.toml
course-no-spec-help = indica la carpeta o el zip de un curso, o comienza uno con `gridlab course new`
course-too-large = puede tener como máximo { GROUPED($files) } archivos y { $megabytes } MB
course-zip-help = descárgalo otra vez, o créalo con `gridlab course pack`
course-zip-no-spec = no contiene ningún course.toml
course-zip-two-specs = contiene tanto { $one }course.toml como { $other }course.toml
course-unknown-part = el curso no tiene ninguna parte llamada `{ $title }`
course-unknown-part-help = indica { $titles }

course-spec-too-large = puede ocupar como máximo { $megabytes } MB
course-too-many = `{ $key }` puede tener como máximo { $most } elementos
course-not-table = cada `{ $key }` es una tabla de claves, bajo un encabezado como [[part]] o [[part.ask]]
course-not-text = `{ $key }` lleva un texto entre comillas
course-not-number = `{ $key }` lleva un número de 0 a { GROUPED($most) }, sin comillas
course-not-whole = `{ $key }` lleva un número entero de 0 a { GROUPED($most) }, sin comillas
course-empty = `{ $key }` está vacío
course-not-locale = `{ $tag }` no es el código de un idioma
course-not-locale-help = escribe uno como `en`, `es` o `es-PR`
course-not-word = `{ $word }` no sirve como nombre: escribe hasta 100 letras, dígitos y guiones, sin espacios
course-not-name = `{ $name }` no es un nombre simple
course-not-name-help = indica un ejercicio incluido en gridlab, o una carpeta que esté justo al lado de course.toml
course-not-address = esta no es la dirección de una página
course-not-address-help = cópiala del navegador: empieza con https://
course-time-form = esto no es una fecha
course-time-impossible = ese día o esa hora no existe
course-time-help = escribe un día, como 2027-02-12, o un momento, como 2027-02-12T23:59:00-04:00
course-unknown-language = gridlab no tiene el lenguaje de programación `{ $name }`
course-no-parts = no tiene partes
course-no-parts-help = agrega un [[part]] con un título y sus ejercicios
course-part-empty = esta parte no contiene nada
course-part-empty-help = enumera sus ejercicios, como en exercises = ["robot-square"]
course-title-twice = dos partes tienen este título
course-name-twice = `{ $name }` aparece dos veces
course-key-misplaced = `{ $key }` corresponde a todo el curso, no a una parte
course-key-misplaced-help = mueve esta línea arriba del primer [[part]]
course-ask-name-taken = ya hay otra cosa en el curso que se llama `{ $id }`
course-ask-other-exercise = `{ $name }` no está entre los ejercicios de esta parte
course-unknown-exercise-help = indica un ejercicio incluido en gridlab, o una carpeta junto a course.toml que contenga un exercise.toml
course-unknown-page = la lección no tiene la página `{ $name }`
course-unknown-page-help = indica una de estas: { $names }
course-no-quiz = `{ $name }` no tiene un cuestionario que los estudiantes puedan ver
course-no-quiz-help = quítalo de `quizzes`, o ponle al ejercicio un quiz.toml que no esté oculto

course-note-locale = gridlab no habla `{ $tag }`, así que sus propios mensajes quedan en el idioma de cada lector.
course-note-no-starter = { $name } no tiene programa inicial en ninguno de los lenguajes del curso, así que los estudiantes empiezan con un archivo vacío.
course-note-no-hand-in = `{ $title }` tiene fecha pero no tiene `hand_in`, así que los estudiantes no reciben un enlace al lugar de entrega.
course-note-no-points = { $id } no tiene `points`, así que `review` lo muestra sin puntaje.

course-names = lleva el nombre de un estudiante, o los nombres de dos
course-names-help = escribe tu nombre tal como aparece en la plataforma del curso
course-answer-too-large = este archivo ocupa más de { $megabytes } MB
course-answer-too-large-help = elige uno más pequeño, como una captura de pantalla en lugar de una foto
course-not-picture = este archivo no es una imagen que gridlab pueda mostrar
course-not-picture-help = guárdalo como PNG o JPEG, y elígelo otra vez
course-not-pdf = este archivo no es un PDF
course-not-pdf-help = expórtalo o imprímelo como PDF, y elígelo otra vez

course-command-exists = { $file } ya existe
course-command-written = Se creó un curso en { $folder }.
course-command-edit-next = Escribe sus partes en { $file }, y luego verifícalo: { $command }
course-command-built-in = Viene incluido en gridlab.
course-command-no-faults = { $title } no tiene problemas.
course-command-faults = { $title } tiene { $faults ->
        [one] 1 problema
       *[other] { $faults } problemas
    }.
course-command-packed = Se escribió { $zip }, la copia de { $title } para estudiantes.
course-command-packed-whole = Se escribió { $zip }, tu propia copia de { $title }. Contiene las soluciones y los casos ocultos: no la compartas con los estudiantes.
course-command-pack-next = Ponla junto al index.html del sitio, y dales a los estudiantes el enlace { $link }. Conserva esta carpeta: con ella calificas.

course-new-warm-up = Calentamiento
course-new-first-part = Contando cuadritos
course-new-id = Los navegadores de los estudiantes guardan su trabajo con este id. Consérvalo cuando cambies el curso; cámbialo en una copia.
course-new-optional = Para usar una línea que empieza con #, quita el #.
course-new-exercises = Un ejercicio viene incluido (mira `gridlab list`), o es una carpeta junto a este archivo (mira `gridlab exercise new`).
course-new-question = Explica por qué tu programa es correcto.
