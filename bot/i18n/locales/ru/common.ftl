### Что может ответить любая команда.

name-empty = В имени нужен хотя бы один видимый символ.
name-too-long = Наибольшая длина имени в символах: { $limit }.
name-suggestion = Может быть, **{ $name }**?
page-number = Страница { $number }
page-previous = Назад
page-next = Далее
cancel = Отмена
cancelled = Отменено. Ничего не изменилось.
cannot-post = Всё сохранено, но Alea не может писать в этот канал, поэтому остальные ничего не узнали. Боту нужно здесь право «Отправлять сообщения».
server-only = Это работает только в канале сервера.
manager-only = Для этого нужно право «Управлять сервером».
no-bots = Это бот. Выберите человека.
too-fast =
    Это больше { $limit ->
        [one] { $limit } команды
       *[many] { $limit } команд
    } за { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
       *[many] { $seconds } секунд
    }. Немного подождите и попробуйте снова.
restarting = Alea перезапускается, поэтому ничего не сделано. Попробуйте чуть позже.
unknown-button = Alea не знает этой кнопки. Повторите команду, чтобы получить новую.
command-outdated = У Discord устаревшая версия этой команды. Перезагрузите Discord и попробуйте снова.
unexpected-error = Извините, в Alea что-то пошло не так. Те, кто запускает бота, найдут причину в журнале по метке { $reference }.

## /settings

cmd-settings = Язык и настройки стола в этом канале
cmd-settings-show = Показать язык и настройки стола в этом канале
cmd-settings-language = Задать язык общих ответов в этом канале (Мастер)
    .language = Язык
cmd-settings-option = Выбрать трактовку правила игры в этом канале (Мастер)
    .name = Настройка стола
    .value = Её новое значение
language-server = Как на сервере
language-en = English
language-de = Deutsch
language-ru = Русский
language-sv = Svenska
language-pt-BR = Português do Brasil
settings-title = Настройки этого канала
settings-language = Язык общих ответов: **{ $language }**
settings-unknown-option = Настройки стола **{ $name }** нет. Их список покажет `/settings show`.
settings-unknown-value = Возможные значения **{ $name }**: { $values }.
