bestiary-full = Ett bestiarium rymmer högst { $limit } monster och { $size } MB, på alla servrar tillsammans. Ta bort några rader, eller kolumner med lång text.
bestiary-not-active = **{ $name }** finns i ditt bestiarium och kan inte vara ditt aktiva rollformulär. Ta in det i en strid med `/init add`.
import-overtaken = Ett av rollformulären ändrades just nu. Inget sparades; försök igen.
