### The server that `alea demo` simulates.

demo-server = Демо Alea
demo-channel = стол
demo-gm = Мастер
demo-player = Игрок { $number }
demo-welcome = Это настоящий бот в имитации Discord. Список **Viewing as** переключает между игроками и Мастером.
    .fight = Вы — Mira, и сейчас ваш ход: нажмите ниже **{ $attack }** и выберите гоблина. Или введите команду, например `/play` или `/roll 4d6k3`.
    .try = Введите команду, например `/roll 1d20+5 adv vs 15`, `/gmroll 1d20+3 скрытность` или `/odds 4d6k3`.
demo-pick-command = В таком виде демо не может выполнить эту команду. Введите `/`, выберите её в списке и заполните параметры.
demo-goblin = Гоблин
demo-attack-sword = Длинный меч
demo-attack-bolt = Огненный снаряд
demo-attack-burst = Огненный шар
demo-attack-knife = Кинжал
