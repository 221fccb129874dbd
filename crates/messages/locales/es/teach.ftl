teach-title = Calificar una clase
teach-introduction = Los programas de tus estudiantes se califican en esta pestaña, en tu computadora. Su trabajo no se envía a ninguna parte.
teach-to-author = Escribir un ejercicio o un curso
teach-new = Qué calificar
teach-again = Calificar esta clase otra vez
teach-again-help = Solo se vuelve a calificar el trabajo que cambió, y tus comentarios y puntos se conservan. Para otra clase, primero guarda esta y quítala.
teach-drop = Suelta aquí el zip con todas las entregas de Moodle o Canvas, y la hoja de calificaciones si la tienes.
teach-drop-more = También puedes soltar tu propio ejercicio o curso, una carpeta con el trabajo de cada estudiante o una clase que hayas guardado.
teach-choose-files = Elegir archivos
teach-choose-folder = Elegir una carpeta
teach-take-out = Quitar
teach-busy = Un momento…
teach-exercises = Ejercicios incluidos en gridlab
teach-part = Parte del curso que se califica:
teach-whole-course = Todo el curso
teach-options = Retrasos, puntaje parcial y otras opciones
teach-late-penalty = Porcentaje del puntaje que se descuenta por cada día de retraso:
teach-partial = Dar puntaje parcial por un grupo de casos que es correcto en parte
teach-seed = Semilla de los mundos grandes y los laberintos (al principio es al azar):
teach-columns = La hoja de calificaciones
teach-max-grade = Calificación máxima, si no es la de la hoja:
teach-columns-help = Se reconocen las columnas en español, inglés y alemán. Escribe el título de las que gridlab no encuentre.
teach-column = { $column ->
    [grade] Columna de la calificación:
    [id] Columna del identificador:
    [name] Columna del nombre:
    [group] Columna del equipo:
    [maximum] Columna de la calificación máxima:
    [feedback] Columna de la retroalimentación:
    [status] Columna del estado:
   *[date] Columna de la fecha de la calificación:
  }
teach-grade = Calificar
teach-languages = Aquí se califican C, C++ y Python. Java y Rust necesitan gridlab en Linux.

teach-running = Calificando la clase
teach-running-help = Mientras tanto puedes trabajar en otras pestañas: la velocidad de esta computadora no cambia ningún puntaje. Si cierras esta pestaña, la calificación continúa cuando la vuelvas a abrir.
teach-diagnosing = Buscando el error de cada programa
teach-diagnosing-help = Las calificaciones de abajo ya están listas, y esto no cambia ninguna: solo completa los informes y agrupa a la clase según sus errores. Se pone en pausa mientras estás en otra página de la clase.
teach-stop = Detener
teach-stopped = La calificación se detuvo
teach-stopped-help = Se conservan las calificaciones ya hechas, que no se repiten.
teach-continue = Continuar
teach-elsewhere = Otra pestaña está calificando esta clase
teach-elsewhere-help = Las calificaciones aparecerán aquí cuando termine. Si cierras esa pestaña, esta continúa.

teach-overview = Ver el resumen
teach-review = Revisar a cada estudiante
teach-sections = Revisar una sección:
teach-undecided = Estos estudiantes no tienen calificación hasta que tú decidas
teach-return = Descarga las calificaciones y la retroalimentación
teach-purpose-adjustments = tus comentarios y puntos; puedes editarlo y volver a soltarlo aquí
teach-back = Volver a la clase
teach-download-file = Descargar este archivo

teach-kept = Dónde se guarda esta clase
teach-kept-help = Las entregas, las calificaciones y tus comentarios se guardan solo en este navegador, en esta computadora. Puede verlos quien use este navegador, y también otras páginas de este mismo servidor web. Se pierden si borras los datos del navegador o cierras una ventana privada, así que guarda la clase. El zip se abre aquí, y con gridlab en una computadora.
teach-save = Guardar la clase como zip
teach-remove = Quitar esta clase
teach-remove-question = ¿Quitar esta clase del navegador?
teach-remove-text = Se perderán sus entregas, sus calificaciones y tus comentarios, salvo que hayas guardado la clase como zip.
teach-replace = Reemplazar
teach-replace-question = ¿Reemplazar la clase que está guardada aquí?
teach-replace-text = Este navegador guarda una sola clase. Se perderán las calificaciones y tus comentarios de la actual, salvo que la hayas guardado como zip.
teach-adjustments-question = ¿Reemplazar tus comentarios y puntos?
teach-adjustments-text = Los del archivo que elegiste reemplazarán a todos los que esta clase tiene ahora.

script-teach-given = { $kind ->
    [submissions] { $count ->
        [one] el trabajo de { $count } estudiante o equipo
       *[other] el trabajo de { GROUPED($count) } estudiantes o equipos
      }
    [worksheet] la hoja de calificaciones
    [students] las secciones y prórrogas de los estudiantes de un curso
    [course] el curso “{ $title }”
   *[exercise] el ejercicio “{ $title }”
  }
script-teach-take-out = Quitar { $file }
script-teach-no-submissions = Todavía no hay entregas. Suelta el zip con todas las entregas, elígelo o indica la dirección de la tarea en Moodle.
script-teach-needs-course = { $file } es para un curso, y no se indicó ninguno. Si es la hoja de calificaciones, ponle otro nombre.
script-teach-progress = { $stage ->
    [starting] Iniciando…
    [downloading] Descargando las herramientas que ejecutan los programas…
    [writing] Buscando copias y escribiendo las calificaciones…
   *[judging] Van { GROUPED($done) } de { GROUPED($total) }.
  }
script-teach-no-grade = sin calificación
script-teach-no-file = Esta clase no tiene el archivo { $path }.
script-teach-not-kept = este navegador no pudo guardar la clase: { $cause }
script-teach-not-kept-help = libera espacio en el disco, permite que este sitio guarde datos o sal de la ventana privada; lo que ya estaba guardado sigue ahí
script-teach-changed-elsewhere = otra pestaña cambió esta clase
script-teach-too-slow = este navegador ejecutó el programa demasiado despacio para saber si cumple el límite de tiempo

teach-unreadable = no se puede leer { $name }: { $cause }
teach-unreadable-help = comprueba que sea el archivo correcto, y descárgalo otra vez
teach-too-large = { $name } ocupa más de { GROUPED($megabytes) } MB
teach-unfinished-help = usa el zip que guardó esta página, o la carpeta de salida completa de un `gridlab grade` terminado
teach-no-exercise = no se eligió ningún ejercicio
teach-no-exercise-help = marca uno de los incluidos, o agrega tu propio ejercicio o curso
teach-bad-value = `{ $value }` no se puede usar aquí
teach-bad-seed = una semilla es un número entero, como 7
teach-bad-maximum = la calificación máxima es un número mayor que 0, como 20
teach-no-compiler-help = fija el puntaje de este estudiante en la revisión; o califica la clase con `gridlab grade` en Linux, cuya carpeta de salida se abre aquí
teach-gave-up-help = cierra otros programas y califica otra vez, o fija el puntaje de este estudiante en la revisión
teach-refused-call = el programa le pide al sistema algo que un navegador no le da (`{ $call }`)
teach-compiler-memory = el compilador se quedó sin memoria en este navegador, como pasa con los arreglos globales muy grandes
