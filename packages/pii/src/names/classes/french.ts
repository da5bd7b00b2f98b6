import type { WordClasses } from './word-classes.ts';

export const french: WordClasses = {
  titles: `mm mme mmes mlle mlles melle me monsieur madame mademoiselle messieurs mesdames maître maîtres docteur docteure dr pr
    professeur professeure sieur dame feu feue veuve vve consorts mgr abbé capitaine commandant colonel lieutenant adjudant sergent
    brigadier gendarme commissaire inspecteur inspectrice juge bâtonnier`,
  relatives: `fils fille enfant bébé époux épouse mari femme conjoint conjointe concubin concubine compagnon compagne fiancé fiancée
    père mère papa maman frère sœur jumeau jumelle oncle tante tonton neveu neveux nièce cousin cousine grand-père grand-mère
    petit-fils petite-fille petits-enfants beau-père belle-mère beau-frère belle-sœur beau-fils belle-fille gendre bru demi-frère
    demi-sœur ex-mari ex-femme ex-épouse ex-compagnon ex-compagne parrain marraine filleul filleule aîné aînée cadet cadette ami amie
    copain copine voisin voisine collègue confrère consœur camarade colocataire patron patronne associé associée héritier héritière
    née divorcée alias dit dite nommé nommée dénommé dénommée prénommé prénommée surnommé certain certaine`,
  roles: `accusé accusée prévenu prévenue appelant appelante intimé intimée demandeur demanderesse défendeur défenderesse requérant
    requérante plaignant plaignante victime témoin suspect défunt défunte testateur testatrice légataire exécuteur tuteur tutrice
    curateur mandataire caution garant locataire bailleur bailleresse preneur propriétaire vendeur acquéreur salarié salariée employé
    employée patient patiente client cliente avocat avocate conseil notaire clerc huissier greffier greffière procureur procureure
    substitut magistrat conseiller conseillère rapporteur assesseur président présidente arbitre médiateur liquidateur syndic interprète
    expert experte comptable géomètre architecte ingénieur gérant gérante directeur directrice administrateur responsable chef
    contremaître secrétaire trésorier assistant assistante stagiaire apprenti ouvrier technicien agent officier délégué ministre maire
    député sénateur préfet wali caïd cadi adoul médecin chirurgien psychiatre psychologue infirmier infirmière pharmacien aide-soignante auxiliaire nourrice
    concierge gardien gardienne jardinier chauffeur conducteur mécanicien plombier serveur serveuse vendeuse enseignant institutrice
    élève étudiant étudiante auteur écrivain journaliste acteur chanteur joueur soussigné soussignée mineur mineure`,
  deeds: `déclare déclaré déclara affirme affirmé soutient soutenu prétend prétendu conteste contesté reconnaît reconnu nie nié avoue
    avoué explique expliqué ajoute ajouté répond répondu raconte raconté témoigne témoigné atteste attesté confirme confirmé réplique
    plaide reproche sollicite réclame réclamait demandé disait parlé crié écrit téléphoné appelé promis refusé pense pensait croit sait
    savait veut voulait vu entendu rencontré arrivé arrivée venu venue parti partie sorti rentré conduisait dormait habite habitait
    vit vivait travaille travaillait démissionné décédé décédée mort épousé hérité frappé menacé insulté prêté remis né demeurant
    domicilié domiciliée agissant âgé âgée lui elle il chez`,
  determiners: "le la les l' un une du des au aux ce cet cette ces chaque tout toute tous toutes ledit ladite",
  locatives: 'en dans vers près sous depuis',
  institutions: `loi code décret arrêté dahir ordonnance convention traité protocole directive règlement arrêt jurisprudence barème
    dispositif plan pacte régime contrat cour tribunal chambre commission comité ministère direction service agence office caisse
    banque crédit assurances mutuelle société groupe établissements ets entreprise cabinet étude transports immobilier industries
    association syndicat fédération union parti fondation institut université faculté lycée collège école hôpital clinique centre
    église mosquée musée théâtre hôtel restaurant café garage gare aéroport port pont parc stade salle tour château résidence cimetière
    saint sainte rue avenue boulevard place quai quartier commune ville province région canton royaume république île mont prix coupe
    éditions journal revue fête maladie méthode indice marque modèle logiciel`,
  things: `noël pâques toussaint ascension assomption pentecôte épiphanie carême aïd fitr adha kébir el-fitr el-kébir mawlid mouloud
    achoura tabaski korité magal yennayer kippour hanouka dieu coran charia hégire chérifien
    dalloz lamy légifrance urssaf carsat pôle sncf carrefour auchan intermarché décathlon bouygues engie axa allianz groupama paribas
    attijariwafa desjardins clio mégane twingo kangoo dacia vespa`,
  particles: "de du des d' la le aït oulad",
};
