review-title = Revisión: { $student }
review-position = Revisión, { $number } de { $count }
review-students = Estudiantes
review-student = Estudiante
review-listed = { $label }: { $score }{ $needs_look ->
        [true] {" "}(revisar)
       *[false] {""}
    }
review-listed-ungraded = { $label }: sin calificación (revisar)
review-find = Buscar
review-previous = Anterior
review-next = Siguiente
review-next-look = Siguiente por revisar

review-your-word = Tu decisión
review-comment = Comentario
review-add = Sumar
review-set = Fijar en
review-for = Para
review-the-total = el total
review-the-days-late = los días de retraso
review-drop-line = No indicar la línea
review-save = Guardar
review-save-for-team = Guardar para el equipo
review-save-for-all = { $is_cause ->
    [true] Guardar para los { $count } con este error
   *[false] Guardar para los { $count } con este fallo
}
review-save-for-all-in = { $is_cause ->
    [true] Guardar para los { $count } con este error en { $exercise }
   *[false] Guardar para los { $count } con este fallo en { $exercise }
}
review-part = { $part }, sobre { $points }
review-give = Asignar
review-remove = Quitar

review-source-of = El código de { $file }
review-comment-on-line = Comentar la línea { $line }
review-line-hint = Para comentar una línea, presiona su número.
review-more-lines = { $count ->
        [one] No se muestra una línea más.
       *[other] No se muestran { GROUPED($count) } líneas más.
    }
review-result = { $verdict }, { feedback-points }
review-count = Usar { $file }
review-hidden-case = Este caso está oculto, así que su informe solo da el veredicto.
review-not-counted = Este programa no cuenta.
review-accept-claim = Aceptar la afirmación
review-claim-settled = Ya calificaste la afirmación "{ $claim }".
review-nothing-judged = No se evaluó ningún programa.
review-folder-holds = La carpeta { $folder } contiene { $files }.
review-unjudged = Archivos que no se evaluaron

review-needs-token = Abre la dirección que imprimió gridlab review: contiene el token.
review-bad-change = no se puede leer el cambio: { $error }
review-not-published = Pero las calificaciones aún no se volvieron a escribir: { $error }

script-review-spot = { $file }, línea { $line } ✕
script-review-saving = Guardando…
script-review-saved = Guardado.
script-review-refused = No se guardó para { $student }: { $reason }
script-review-draft = Escribiste algo para { $student } y no lo guardaste.
script-review-stopped = gridlab review ya no se está ejecutando.
script-review-not-found = Ningún estudiante tiene ese nombre.
script-review-none-to-look-at = No queda nadie por revisar.
