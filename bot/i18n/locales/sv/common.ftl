### What every command may say.

name-empty = Ett namn måste ha minst ett synligt tecken.
name-too-long = Ett namn får ha högst { $limit } tecken.
name-suggestion = Menade du **{ $name }**?
number =
    .decimal = { $whole },{ $fraction }
    .percent = { $number }{"\u00A0"}%
page-number = Sida { $number }
page-previous = Föregående
page-next = Nästa
cancel = Avbryt
cancelled = Avbrutet. Inget har ändrats.
server-only = Det här fungerar bara i en kanal på en server.
manager-only = Det här kräver behörigheten Hantera server.
no-bots = Det där är en bot. Välj en person.
too-fast = Det var mer än { $limit } kommandon på { $seconds } sekunder. Vänta en stund och försök igen.
restarting = Alea startar om och har inte gjort något. Försök igen om en stund.
unknown-button = Alea känner inte igen den här knappen. Kör kommandot igen så får du en ny.
command-outdated = Discord har en gammal version av det här kommandot. Ladda om Discord och försök igen.
unexpected-error = Något gick tyvärr fel i Alea. Den som driver boten hittar orsaken i loggen under { $reference }.

## When Discord or the database fails

cannot-post = Det här är sparat, men Alea får inte skriva i kanalen, så de andra har kanske inte sett det. Boten behöver behörigheterna Visa kanal, Skicka meddelanden (eller Skicka meddelanden i trådar), Bädda in länkar och Bifoga filer här.
cannot-post-archived = Det här är sparat, men tråden är arkiverad eller låst, så de andra har kanske inte sett det. Öppna tråden igen för att fortsätta.
cannot-post-outage = Det här är sparat, men Discord tog inte emot Aleas meddelande till kanalen, så de andra har kanske inte sett det. Gör inte om det: `/history` visar alla slag, och spelets `show` visar läget.
permissions-missing = Alea fungerar här, men skulle fungera bättre med de här behörigheterna: **{ $names }**. Utan dem skickas ett partis översikt på nytt efter en kvart, och gamla kan bli kvar. Du kan ge dem under Redigera kanal → Behörigheter. Alea säger det här bara en gång.
permissions-no-bot = Aleas kommandon finns på servern, men inte själva boten. Därför skickas ett partis översikt på nytt efter en kvart, och gamla blir kvar. Lägg till Alea igen med en inbjudningslänk som har omfånget `bot`. Alea säger det här bara en gång per kanal.
permission =
    .view_channel = Visa kanal
    .send_messages = Skicka meddelanden
    .send_messages_in_threads = Skicka meddelanden i trådar
    .embed_links = Bädda in länkar
    .attach_files = Bifoga filer
answer-in-channel = Alea kunde inte svara { $name } på vanligt sätt, så svaret kommer här.
answer-by-dm = Alea kunde inte svara dig i { $channel }, så svaret kommer här.
storage-fault =
    .busy = Aleas databas är upptagen, så inget ändrades. Försök igen om en stund.
    .full = Aleas disk är full, så inget ändrades. Säg till den som driver boten.
    .unreachable = Alea kommer inte åt sin databas, så inget ändrades. Försök igen senare, och säg till den som driver boten om det fortsätter.
    .unsure = Aleas databas bekräftade inte det här, så det är oklart om det sparades. Titta i `/history`, på rollformuläret eller på spelet innan du gör om det.
form-returned = Det du skrev finns i den här filen.
saved-unfinished = Det här är sparat, så gör inte om det. Aleas databas slutade svara strax efteråt, så ett meddelande kan saknas eller vara inaktuellt.
saved-overtaken = Det här är sparat, men spelet har gått vidare sedan dess. Använd det senaste meddelandet.
saved-anyway = Det du gjorde är sparat, så gör inte om det.

## /settings

cmd-settings = Kanalens språk och bordsregler
cmd-settings-show = Visa kanalens språk och bordsregler
cmd-settings-language = Välj språk för öppna svar i den här kanalen (SL)
    .language = Språket
cmd-settings-option = Välj hur en regel ska tolkas i den här kanalen (SL)
    .name = Bordsregeln
    .value = Det nya värdet
language-server = Samma som servern
language-en = English
language-de = Deutsch
language-ru = Русский
language-sv = Svenska
language-pt-BR = Português do Brasil
settings-title = Kanalens inställningar
settings-language = Språk för öppna svar: **{ $language }**
settings-claim = Bli SL
settings-pick-language = Byt språk…
table-option-dialect = Där tärningsverktyg skiljer sig läses slag
    .alea = på Aleas eget sätt
    .roll20 = som i Roll20
    .foundry = som i Foundry
    .avrae = som i Avrae
    .dice-maiden = som i Dice Maiden
settings-pick-option = Ändra en bordsregel…
settings-unknown-option = Det finns ingen bordsregel som heter **{ $name }**. `/settings show` visar vilka som finns.
settings-unknown-value = **{ $name }** kan ha något av dessa värden: { $values }.
settings-more = Fler inställningar
settings-back = Tillbaka
settings-post-panel = Lägg ut slagknappar
settings-pictures-on = Visa tärningar som bilder
settings-pictures-off = Inga bilder
