gradescope-unreadable-binary = no se puede leer { $file }: { $error }
gradescope-not-linux = { $file } no es un programa de Linux
gradescope-other-processor = { $file } está compilado para un procesador distinto al de Gradescope
gradescope-binary-help = indica en --binary un gridlab compilado para Linux x86-64
gradescope-glibc = Este gridlab requiere glibc 2.{ $needed }, y la imagen predeterminada de Gradescope, Ubuntu 22.04, tiene la 2.{ $present }. Elige allí una imagen más nueva, o indica en --binary un gridlab compilado en Ubuntu 22.04.
gradescope-not-root = sin ser root, gridlab no puede impedir aquí que una entrega acceda a los resultados

gradescope-moves = Movimientos
gradescope-unfinished = gridlab se detuvo antes de tener un resultado.
gradescope-not-graded =
    Sin calificar. { $reason }
    Entrega un solo programa, o consulta a tu docente.
gradescope-fault =
    ESTA NO ES TU CALIFICACIÓN. El calificador automático falló, y no por culpa de tu programa. Vuelve a entregar, y avísale a tu docente si sigue pasando.

    { $cause }
