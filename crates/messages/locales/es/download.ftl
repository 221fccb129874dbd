download-unreadable = no se puede leer { $path }: { $cause }
download-unreadable-help = indica el zip que te dio la plataforma del curso, o una carpeta de entregas
download-not-a-zip = no es un zip, o no se descargó completo
download-too-full = contiene más de { $most } archivos
download-empty = { $path } no contiene entregas
download-empty-help = indica el zip de la plataforma del curso, o una carpeta con un archivo o una carpeta por estudiante
download-strays = Sin calificar, por no ser de ningún estudiante: { $files }.

download-damaged = No se puede leer { $file } ({ $cause }).
download-broken-link = es un enlace a algo que no existe
download-special-file = no es un archivo común
download-long-list = { $file } está dañado, o enumera demasiados archivos.
download-too-large = Al descomprimirse supera el límite de { $megabytes } MB.
download-too-many = Supera el límite de { GROUPED($most) } archivos.
download-too-deep = Tiene más de { $most } niveles de archivos comprimidos, unos dentro de otros.
download-link-leaves = { $path } es un enlace a { $target }, fuera de su carpeta.
download-path-leaves = La ruta { $path } sale de su carpeta.
download-path-too-long = La ruta { $path } tiene más de { $most } bytes.
