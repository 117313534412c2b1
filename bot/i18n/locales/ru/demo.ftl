### The server that `alea demo` simulates.

demo-server = Демо Alea
demo-channel = стол
demo-gm = Мастер
demo-player = Игрок { $number }
demo-welcome =
    Это настоящий бот в имитации Discord. Нажмите кнопку или введите `/` в поле внизу. Список **Viewing as** переключает между игроками и Мастером.
    - `/roll` с `1d20+5 adv vs 15`
    - `/roll` с `6#4d6k3 характеристики`
    - `/gmroll` с `1d20+3 скрытность`, затем **Посмотреть** от лица другого
    - `/sheet create`, затем **Изменить**
    - `/help`, затем **Попробовать** в любой игре
