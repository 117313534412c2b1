bestiary-full = A bestiary holds at most { $limit } monsters and { $size } MB, on all servers together. Leave out some rows, or columns of long text.
bestiary-not-active = **{ $name }** is in your bestiary, so it cannot be your active sheet. Bring it into a fight with `/init add`.
import-overtaken = One of these sheets changed just now. Nothing was saved; try again.
