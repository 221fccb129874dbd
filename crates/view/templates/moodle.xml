<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% for question in questions %}
  <question type="{{ "multichoice" if question.choices else "numerical" }}">
    <name><text>{{ say("quiz-moodle-name", name=name, number=loop.index) }}</text></name>
    <questiontext format="html"><text>{{ question.html }}</text></questiontext>
    <generalfeedback format="html"><text>{{ question.explanation }}</text></generalfeedback>
    <defaultgrade>1</defaultgrade>
  {% if question.choices %}
    <single>true</single>
    <shuffleanswers>false</shuffleanswers>
    <answernumbering>abc</answernumbering>
    {% for choice in question.choices %}
    <answer fraction="{{ 100 if loop.index0 == question.right else 0 }}" format="html"><text>{{ choice }}</text></answer>
    {% endfor %}
  {% else %}
    <answer fraction="100"><text>{{ question.value }}</text><tolerance>{{ question.tolerance }}</tolerance></answer>
  {% endif %}
  </question>
{% endfor %}
</quiz>
