help-athletics =
    Домашние правила для D&D 5e: урон от броска или удара определяют проверка Атлетики, Сила и размер.

    `/athletics damage strength: 18` бросает проверку и урон. Если результат уже известен, добавьте `check: 24`.
    При результате от 16 Мастер может кнопками добавить кости, урон, статус или область. В бою кнопка **Применить** переносит урон в трекер.

    `/sheet create` с `system: athletics` хранит поля Сила, Размер, Атлетика и Рукопашный, и команде больше не нужны параметры. Подойдёт и лист D&D 5e.
    `/athletics table` показывает урон и шанс каждой ступени.
    `/athletics object` — обычная проверка против сложности.
    .title = Атлетические приёмы
system-athletics = Атлетические приёмы (D&D)
table-option-modifier-from = Атлетические приёмы добавляют модификатор Силы
    .from-21 = с результата 21, как в таблице
    .from-16 = с результата 16, как в одном из примеров

## Команды

cmd-athletics = Атлетические приёмы для D&D
    .check = Готовый результат, кости или бонус: +7, -1; по умолчанию 1d20 + Атлетика с листа
    .strength = Значение Силы; по умолчанию с листа
    .size = Размер; по умолчанию с листа или средний
    .size-tiny = { athletics-size.tiny }
    .size-small = { athletics-size.small }
    .size-medium = { athletics-size.medium }
    .size-large = { athletics-size.large }
    .size-huge = { athletics-size.huge }
    .size-gargantuan = { athletics-size.gargantuan }
    .size-colossal = { athletics-size.colossal }
    .advantage = Преимущество или помеха на проверку
    .advantage-advantage = { athletics-edge.advantage }
    .advantage-disadvantage = { athletics-edge.disadvantage }
cmd-athletics-damage = Бросить проверку приёма и его урон
    .extra_dice = Дополнительные Кости Силы (Мастер)
    .extra_damage = Условный бонус урона (Мастер)
    .target = Цель. Для области — список со спасбросками: Орк: 14, Эльф: +3
    .opening = Чем цель уязвима
    .opening-prone = { athletics-opening.prone }
    .opening-restrained = { athletics-opening.restrained }
    .opening-grappled = { athletics-opening.grappled }
    .opening-stunned = { athletics-opening.stunned }
    .opening-incapacitated = { athletics-opening.incapacitated }
    .opening-smaller = { athletics-opening.smaller }
    .opening-weaker = { athletics-opening.weaker }
    .opening-gm = { athletics-opening.gm }
    .opening-none = { athletics-opening.none }
    .target_size = Размер цели; меньшая цель уязвима
    .target_size-tiny = { athletics-size.tiny }
    .target_size-small = { athletics-size.small }
    .target_size-medium = { athletics-size.medium }
    .target_size-large = { athletics-size.large }
    .target_size-huge = { athletics-size.huge }
    .target_size-gargantuan = { athletics-size.gargantuan }
    .target_size-colossal = { athletics-size.colossal }
    .condition = Статус, который накладывает приём (Мастер)
    .rounds = Сколько раундов длится статус
    .area = Приём задевает несколько целей (Мастер)
    .area-save = Урон всем, при успешном спасброске — половина
    .area-splash = Первой цели весь урон, остальным половина
    .save = Какой спасбросок, например Ловкость
    .difficulty = Сложность этого спасброска
    .steps = Несколько проверок: число или названия, например схватить, поднять, бросить
    .step_difficulty = Сложность каждого шага; по умолчанию 10
    .whole_action = Приём занимает целое Действие
    .unarmed = Собственный рукопашный урон для результата от 10 до 15
cmd-athletics-table = Урон существа на каждой ступени и шансы её достичь
    .athletics = Бонус Атлетики; по умолчанию с листа или модификатор Силы
cmd-athletics-object = Поднять, сломать или сдвинуть предмет: обычная проверка
    .difficulty = Сложность, которую назначил Мастер

## Термины

athletics-field =
    .strength = Сила
    .size = Размер
    .athletics = Атлетика
    .unarmed = Рукопашный
athletics-size =
    .tiny = крошечный
    .small = маленький
    .medium = средний
    .large = большой
    .huge = огромный
    .gargantuan = громадный
    .colossal = колосс
athletics-edge =
    .advantage = преимущество
    .disadvantage = помеха
athletics-opening =
    .prone = сбита с ног
    .restrained = опутана
    .grappled = схвачена
    .stunned = ошеломлена
    .incapacitated = недееспособна
    .smaller = меньше хотя бы на один размер
    .weaker = намного слабее в борьбе
    .gm = так решил Мастер
    .none = не уязвима
athletics-tier =
    .from-0 = Вы хилячек. Хватит лишь на то, чтобы избежать столь же слабого захвата
    .from-10 = Ваша сила средняя. Простой удар: одна Кость Силы или рукопашный урон
    .from-16 = Вы довольно сильны. Кости Силы по размеру и бонусные взаимодействия
    .from-21 = Вы очень сильны. Уровень рекордсмена или большого зверя: добавляется модификатор Силы
    .from-26 = Вы почти качок. Можно поднять и того, кто крупнее
    .from-31 = Вы крутой качок. Поверхности трескаются, материалы ломаются
    .from-36 = Вы просто бизон! Грузоподъёмность больше не предел
    .from-50 = Вы супербизон! Всё, что Мастер сочтёт разумным

## Приём

athletics-title = Атлетический приём
athletics-whole-action = Целым Действием
athletics-tried = Это был силач для примера. Для своего персонажа введите `/athletics damage` с его `strength` или заведите лист: `/sheet create` с `system: athletics` или `dnd5e`.
athletics-check = Атлетика
athletics-step = Шаг { $number }
athletics-step-failed = Шаг провален, и приём прерывается.
athletics-damage = Урон: { $damage }
athletics-unarmed = Рукопашный
athletics-part =
    .dice = + { $faces } от Мастера
    .modifier = { $amount } за Силу
    .flat = { $amount } от Мастера
    .extra-dice = + { $faces } дополнительно
    .extra-flat = { $amount } дополнительно
athletics-creature =
    Сила { $strength } даёт д{ $die } и { $modifier }; размер «{ $size }» даёт { $count ->
        [one] { $count } кость
        [few] { $count } кости
       *[many] { $count } костей
    }.
athletics-creature-weak = Сила { $strength }, размер «{ $size }»: при Силе ниже 10 костей урона нет.
athletics-sheet-empty = Задайте поля Сила, Размер и Атлетика, а также Рукопашный, если у персонажа есть такой урон.
athletics-sheet-unread = Значение поля **{ $name }** не подходит для правил, поэтому оно не учитывается.
athletics-condition = Статус: **{ $condition }**
athletics-rounds =
    { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
athletics-splash = Основная цель получает весь урон, остальные — по { $half }.
athletics-saves = { $save }, сложность { $difficulty }: при успехе урон — { $half }.
athletics-save = Спасбросок
athletics-save-of = Спасбросок ({ $ability })
athletics-target = • { $name }: **{ $damage }**
athletics-target-waiting = • { $name }: ⏳ ждёт спасброска
athletics-save-made = успех, { $roll }
athletics-save-failed = провал, { $roll }
athletics-open = Цель уязвима: { $opening }.
athletics-open-by-player = Цель уязвима со слов игрока.
athletics-no-opening = ⚠️ Цель не уязвима (например, не сбита с ног). Укажите уязвимость, иначе урон должен разрешить Мастер.
athletics-left-out = Бонусные взаимодействия требуют успешной проверки от { $lowest }, поэтому они не учтены.
athletics-attacks =
    { $count ->
        [one] Занимает { $count } атаку.
        [few] Занимает { $count } атаки.
       *[many] Занимает { $count } атак.
    }
athletics-action = Занимает целое Действие.
athletics-counts-as-attack = Приёма можно избежать, как атаки, но бонусы к атаке и урону действуют только по решению Мастера.
athletics-amended = Дополнено после броска.
athletics-bonus = Дать бонус
athletics-area =
    .save = Задеть область
    .splash = Задеть других
athletics-remove-area = Убрать область
athletics-give-opening = Уязвимость
athletics-allow = Разрешить
athletics-form =
    .extra_dice = Дополнительные Кости Силы, всего
    .extra_damage = Условный бонус урона, всего
    .condition = Статус
    .rounds = Сколько раундов он длится
    .targets-save = Цели, каждая со спасброском или бонусом
    .targets-splash = Цели, основная первой
    .hint-save = Орк: 14, Эльф: +3
    .hint-splash = Волшебник, Колдун
    .difficulty = Сложность спасброска
    .save = Какой спасбросок
athletics-table = Урон по ступеням
athletics-table-footer = Шанс достичь каждой ступени при броске { $check }

## Отказы

athletics-needs-strength = Нужно значение Силы. Укажите `strength` или задайте его на листе: `/sheet create` с `system: athletics` или `dnd5e`.
athletics-needs-check = Укажите `check`, например `+7`, или задайте Атлетику на листе: `/sheet create` с `system: athletics` или `dnd5e`.
athletics-unknown-size = **{ $name }** — не размер. Бывают крошечный, маленький, средний, большой, огромный, громадный и колосс.
athletics-known-result = У готового результата не бывает преимущества или помехи. Уберите что-то одно.
athletics-one-roll = Проверка, спасбросок или рукопашный урон — это один бросок. Уберите `;` и повторы.
athletics-steps = Шагов в приёме может быть от 1 до { $limit }. Укажите их число или короткие названия через запятую.
athletics-a-result-a-step = Укажите через запятую по одному результату на шаг. Число шагов: { $steps }.
athletics-too-low = Бонусные взаимодействия требуют успешной проверки от { $lowest }.
athletics-condition-length = Наибольшая длина статуса в символах: { $limit }.
athletics-rounds-alone = `rounds` задаёт длительность статуса. Укажите и сам статус.
athletics-target-name = Наибольшая длина имени цели в символах: { $limit }.
athletics-target-twice = Имя **{ $name }** повторяется. Назовите каждую цель один раз или пронумеруйте их: `Орк 1, Орк 2`.
athletics-save-name = Назовите спасбросок словом, например Ловкость (наибольшая длина: { $limit }). Сложность укажите в `difficulty`, а результат — после имени цели: `Орк: 14`.
athletics-save-field = Спасбросок цели не может брать поля с вашего листа. Укажите результат или бонус: `Орк: 14` или `Орк: +3`.
athletics-too-many-targets = Наибольшее число целей в области: { $limit }.
athletics-needs-area = Для нескольких целей выберите область в параметре `area`.
athletics-no-area = У этого приёма больше нет области, так что убирать нечего.
athletics-too-many-dice = Наибольшее число костей в проверке, спасброске или безоружном уроне: { $limit }.
athletics-target-hidden = **{ $name }** — скрытый участник, а здесь это имя увидят игроки. Сначала используйте `/init reveal` или уберите имя и нанесите урон через `/init hp`.
athletics-no-saves = Спасброски есть только у области со спасброском. Уберите их или выберите такую область.
athletics-needs-difficulty = Для области со спасброском укажите `difficulty`.
