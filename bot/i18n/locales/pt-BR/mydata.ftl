cmd-mydata = O que o Alea guarda sobre você
cmd-mydata-export = Receba uma cópia de tudo o que o Alea guarda sobre você
cmd-mydata-delete = Apague tudo o que o Alea guarda sobre você
mydata-exported = Suas fichas, macros, rolagens e jogadas, de todos os servidores. Uma rolagem às cegas aparece sem o resultado.
mydata-too-large = Seus dados passam do que o Discord deixa um bot enviar. Peça uma cópia a quem hospeda o Alea.
mydata-really = Apagar suas fichas, macros e rolagens em todos os servidores, deixar de ser Mestre e sair de todas as partidas? Não é possível desfazer. Antes, `/mydata export` dá uma cópia.
mydata-erase = Apagar tudo
mydata-erased = Tudo foi apagado. As mensagens que o Alea já enviou continuam nos canais.
