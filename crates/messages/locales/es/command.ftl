command-cannot-write = no se puede escribir { $file }: { $error }
command-no-folder = no se puede escribir { $file }: su carpeta no existe
label-error = error:
command-cannot-print = no se puede escribir la salida: { $error }
command-error-in-line = { $file }, línea { $line }: { $cause }

command-file-too-large = { $name } supera el límite de { $limit }
command-not-text = { $name } no es un archivo de texto
command-not-text-help = guárdalo como texto sin formato e inténtalo de nuevo
command-standard-input = la entrada estándar
command-no-file = no existe el archivo { $name }
command-no-file-help = revisa cómo está escrito y en qué carpeta estás
command-is-folder = { $name } es una carpeta
command-is-folder-help = indica un archivo que esté dentro de ella
command-cannot-read = no se puede leer { $name }: { $error }
command-line-too-long = { $name }: la línea { $line } supera el límite de { $limit }

command-progress = { $percent }%, faltan { $time }
command-bad-seconds = indica un número de segundos mayor que 0 y de hasta 10000000, como 2.5

command-opening = Abriendo { $target }
command-no-browser = No se encontró un navegador. Abre { $target }

command-writing-input = `-` es la entrada estándar, y no se puede escribir en ella
command-writing-input-help = indica un archivo
command-would-destroy = escribir { $file } destruiría la entrada
command-would-destroy-help = elige otro nombre para la salida
command-undrawable = en una imagen caben como máximo { $limit }
command-undrawable-help = quita --svg

command-folder-is-file = no se puede escribir { $file }: su carpeta es un archivo
command-folder-is-file-help = elige otra carpeta

command-no-threads = no se pueden iniciar los hilos: { $error }

command-judging = Evaluando
command-watch-needs-file = --watch necesita un archivo, no la entrada estándar
command-watching = Esperando a que vuelvas a guardar { $file }. Ctrl-C para terminar.
command-no-picture = No hay ninguna imagen que escribir en { $path }.

command-exercise-column = ejercicio
command-task-column = tarea
command-begin-exercise = Para comenzar uno: { $command }

command-everywhere = En todos los comandos

command-error-in-file = { $name }: { $cause }

command-locale-unread = no se puede leer el idioma de { $path }: { $error }
command-not-a-locale = { $path } no es un idioma: debe ser una carpeta con archivos Fluent (.ftl), y con { GROUPED($most) } archivos como máximo
command-locale-not-fluent = { $path }:{ $line }: esta entrada no es Fluent válido
