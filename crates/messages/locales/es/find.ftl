find-more = { $count } más
find-version = { $main } (con { $parts })

find-no-files = No se entregó ningún archivo.
find-none = No hay ningún programa entre { $files }.
find-sealed = { $archive } es un archivo comprimido que gridlab no puede abrir; solo abre zip y tar.gz.
find-too-many = No se sabe cuál de los { $count } archivos de código es el programa.
find-flawed = No hay programa: { $flaws }.
find-empty = { $file } está vacío
find-not-text = { $file } no es texto sin formato
find-unreadable = no se puede leer { $file } ({ $cause })
find-too-large = { $file } supera el límite de { $megabytes } MB

find-folder = no se puede evaluar { $folder }. { $cause }
find-folder-help = indica el archivo de un programa, o una carpeta que contenga un solo programa
find-folder-unreadable = No se puede leer ({ $cause }).
find-folder-too-full = Contiene más de { $most } archivos.
find-several = Contiene varios programas: { $names }.
