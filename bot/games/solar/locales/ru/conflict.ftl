## The live message

solar-side =
    .sun = Солнце
    .moon = Луна
solar-title-simple = Простой конфликт
solar-title-extended = Расширенный конфликт · Раунд { $round }
solar-goal-to-prevent = помешать этому
solar-goal-open = цели пока нет
solar-decides = решающий бросок
solar-acting-effect = эффект { $value }
solar-exit =
    .beaten = поражение
    .exhausted = поражение, платить нечем
    .gave-up = капитуляция
    .left = отступление
    .gone = больше не в игре
solar-status =
    .needs-sides = Ждём участников с обеих сторон
    .over = Конфликт окончен
solar-join = Сторона «{ $side }»
solar-who-joins = Кто встаёт на сторону «{ $side }»? Тех, кого нет в списке, добавит `/conflict join`.
solar-declare = Заявить
solar-ready = Готово
solar-lock = Бросить сейчас
solar-extend = Расширить
solar-accept = Принять
solar-agree = Закончить миром
solar-bid = Поставить очко
solar-pass = Пас
solar-let-leave = Отпустить: { $name }
solar-refuse = Отказать
solar-call =
    .simple = { $users }: нажмите **Заявить**, чтобы выбрать навык, или **Готово**, чтобы бросить лучший.
    .first = { $users }: нажмите **Заявить**, чтобы выбрать действие, или **Готово**, чтобы атаковать.
    .declare = { $users }: **Заявить** выберет новое действие, а **Готово** повторит прошлое.
    .aim = { $users }: **Заявить** выберет действие, а **Готово** спросит цель.
    .extend = { $users }: принять исход или расширить конфликт?
    .bid = Ничья. С Упорством побеждает с перевесом 1 тот, кто последним поставит очко запаса. { $users }, **{ $name }** ставит?
    .blow = **{ $name }** попадает. Могучий удар добавляет 1 урона за каждое очко Энергии. { $users }, сколько потратить?

## Declaring

solar-action =
    .attack = Атаковать
    .parallel = Параллельно
    .defend = Защищаться
    .support = Поддержать
    .prepare = Готовиться
solar-declares =
    .attack = атакует, цель: { $targets }
    .parallel = атакует параллельно, цель: { $targets }
    .defend = защищается
    .support = поддерживает союзника: { $targets }
    .prepare = готовится
    .caution = полагается на Осторожность
solar-menu =
    .skill = Другой навык…
    .target = Кого…
    .extras = Кости, дары, выход…
solar-extra =
    .spend = Очко запаса за кость
    .surprise = Внезапность ({ $pool })
    .pool = Платить из запаса «{ $pool }»
    .effect = Кости от эффекта: { $effect }
    .unleash = Пусть эффект «{ $effect }» действует сам
    .withdraw = Отозвать этот эффект
    .bonus = Бонусные кости от Мастера: { $count }
    .penalty = Штрафные кости от Мастера: { $count }
    .again = Каждый выбор добавляет одну, до 3
    .lead = Взять решающий бросок на себя
    .leave = Выйти из конфликта
    .give-up = Сдаться
solar-pick-target = Выберите цель в меню и нажмите **Готово**.
solar-panel-closed = ✅ Пока от вас больше ничего не нужно.

## What happens

solar-joined = **{ $name }** встаёт на сторону «{ $side }».
solar-declared-by = (заявляет { $gm })
solar-reopened = **{ $name }**: нужна новая заявка.
solar-locked = 🔒 { $name } закрывает заявки.
solar-surprised = **{ $by }** нападает внезапно, и **{ $name }** может только защищаться.
solar-round = **Раунд { $round }**
solar-chain-failed = **{ $name }** обрывает цепочку, поэтому результат стороны — 0.
solar-bids = **{ $name }** ставит очко запаса «{ $pool }».
solar-passes = **{ $name }** пасует.
solar-strikes =
    { $points ->
        [one] **{ $name }** вкладывает в Могучий удар { $points } очко Энергии.
        [few] **{ $name }** вкладывает в Могучий удар { $points } очка Энергии.
       *[many] **{ $name }** вкладывает в Могучий удар { $points } очков Энергии.
    }
solar-won = **{ $side } побеждает**, { $score }.
solar-tied = **Ничья**, { $score }.
solar-harmed = 🩸 { $by } попадает: **{ $name }** получает { $amount } урона ({ $pool }).
solar-box =
    .light = Ячейка { $box }: штрафная кость в следующем раунде
    .heavy = Ячейка { $box }: штрафная кость на все навыки запаса «{ $pool }»
    .mortal = Ячейка { $box }: штрафная кость на все броски, и каждый стоит очко запаса «{ $pool }»
solar-shrank = Эффект **{ $name }** слабеет до { $value }.
solar-gained =
    { $dice ->
        [one] **{ $name }** получает { $dice } бонусную кость на следующий раунд.
        [few] **{ $name }** получает { $dice } бонусные кости на следующий раунд.
       *[many] **{ $name }** получает { $dice } бонусных костей на следующий раунд.
    }
solar-went-out = ✖️ **{ $name }** выбывает: { $how }.
solar-asks-to-leave = **{ $name }** хочет уйти, а для этого нужно согласие противников.
solar-lets-go = { $by } не возражает: **{ $name }** может уйти.
solar-holds-on = { $by } возражает: **{ $name }** остаётся.
solar-agrees = 🤝 { $name } соглашается на этом закончить. Ждём согласия:
solar-cautious = **{ $name }** находит выход, и никто не достигает цели.
solar-ended = 🏁 Конфликт заканчивается без победителя.
solar-ended-won = 🏁 **{ $side } побеждает в конфликте.**
solar-play-again = Новый начнёт `/conflict start`.
solar-goal-reached = 🏆 Цель победителей: { $goal }
solar-fate = В рамках своей цели победители решают судьбу побеждённых: { $names }
solar-collapsed = Весь урон оседает в нижние ячейки; вылечить его поможет `/solar heal`.

## A second group of one name

solar-group-exists = У вас уже есть группа **{ $name }** (персонажей: { $old }). **Заменить** удалит её и создаст новых: { $new }. **Добавить** увеличит её до { $total }, и прежние тоже будут вступать в конфликты, со всем своим уроном.
solar-group-in-conflict = ⚠️ Сейчас в конфликте этого канала: { $count }. При замене они выбывают.
solar-group-replace = Заменить
solar-group-add = Добавить

## A round in short

solar-short =
    .harmed = 🩸 **{ $name }**: урон { $amount } ({ $by })
    .gained = 🎲 **{ $name }**: +{ $dice } на новый раунд
solar-no-harm = Никто не получает урона.
solar-and-more = … и ещё { $count }
solar-whom =
    .attack = Кого атакует **{ $name }**?
    .support = Кого поддерживает **{ $name }**?
