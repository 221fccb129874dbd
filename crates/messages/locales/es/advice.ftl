advice-case-withheld = El programa falla en un caso. En este ejercicio, tu docente decidió no mostrar en cuál.
advice-looking = Buscando el error…
advice-offer-cause = Intenta encontrar el error con este caso. Para ver dónde está:
advice-offer-observations = Intenta encontrar el error con este caso. Para ver qué más revelan las ejecuciones:
advice-offer-repair = Intenta corregirlo por tu cuenta. Para ver un cambio que funciona:
advice-step-cause = Mostrar dónde está el error
advice-step-observations = Mostrar qué más revelan las ejecuciones
advice-step-repair = Mostrar un cambio que funciona
advice-withheld = { $help ->
    [case] En este ejercicio, tu docente decidió mostrarte el caso y dejar que tú encuentres el error.
   *[cause] En este ejercicio, tu docente decidió dejar que tú hagas la corrección.
}
advice-bad-variable = { $variable }: { $cause }

advice-class-diagnosing = Las calificaciones ya están escritas. Ahora gridlab busca el error de cada programa que falla, lo que no cambia ninguna calificación. Puedes detenerlo, y continuar después con el mismo comando.
advice-class-progress = Buscando errores
advice-class-causes = Los errores más comunes, que ahora aparecen en el resumen y en los informes:
advice-class-cause = { $exercise }: { $mistake } ({ class-students })
advice-class-near-heading = A un cambio de ser correctos:
advice-class-near = { $exercise }: { class-students }
advice-near = A un cambio de ser correcto
advice-near-count = { $count } a un cambio de acertar
advice-near-hint = Con este cambio, cada uno de estos programas pasa.
advice-shared-with = { $is_cause ->
    [true] { $count } estudiantes tienen este error: { $names }.
   *[false] { $count } estudiantes fallan de esta manera: { $names }.
}
