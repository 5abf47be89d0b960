from operator import attrgetter

from shims.tables import Name, table

BASE = "sklearn.base:BaseEstimator"
COUNTING = "sklearn.tree:BaseDecisionTree sklearn.ensemble:BaseEnsemble"
NAMING = """sklearn.compose:ColumnTransformer sklearn.feature_extraction:DictVectorizer sklearn.pipeline:FeatureUnion
    sklearn.feature_extraction.text:CountVectorizer sklearn.preprocessing:PolynomialFeatures"""
PROJECTIONS = "sklearn.cross_decomposition._pls:_PLS"

# Owners, the release that removed the names, and the names (`old=new` for another attribute of the owner).
RESTORED = [
    (BASE, "1.7", "_check_feature_names _check_n_features _get_tags _more_tags _validate_data"),
    (BASE, "1.8", "_estimator_type"),
    (NAMING, "1.2", "get_feature_names"),
    (COUNTING, "1.2", "n_features_=n_features_in_"),
    ("sklearn.decomposition:PCA", "1.4", "n_features_=n_features_in_"),
    (PROJECTIONS, "1.1", "x_mean_=_x_mean x_std_=_x_std y_mean_=_y_mean y_std_=_y_std"),
    (
        "sklearn.calibration:CalibratedClassifierCV sklearn.ensemble:BaseEnsemble",
        "1.4",
        "base_estimator=estimator",
    ),
    ("sklearn.calibration:_CalibratedClassifier", "1.2", "base_estimator=estimator"),
    ("sklearn.calibration:_CalibratedClassifier", "1.1", "calibrators_=calibrators"),
    ("sklearn.decomposition:KernelPCA", "1.2", "alphas_=eigenvectors_ lambdas_=eigenvalues_"),
    ("sklearn.ensemble:BaseEnsemble", "1.4", "base_estimator_=estimator_"),
    ("sklearn.feature_selection:RFECV sklearn.model_selection._search:BaseSearchCV", "1.2", "grid_scores_"),
    ("sklearn.linear_model:RidgeCV sklearn.linear_model:RidgeClassifierCV", "1.7", "cv_values_=cv_results_"),
    ("sklearn.multiclass:OneVsRestClassifier sklearn.naive_bayes:_BaseDiscreteNB", "1.1", "coef_ intercept_"),
    ("sklearn.naive_bayes:GaussianNB", "1.2", "sigma_=var_"),
    ("sklearn.preprocessing:OneHotEncoder", "1.4", "sparse=sparse_output"),
    ("sklearn.preprocessing:PolynomialFeatures", "1.2", "n_input_features_=n_features_in_"),
]

table(
    "sklearn-attributes",
    "sklearn",
    [
        *[
            Name(
                f"{owner}.{old}",
                property(attrgetter(new)) if new else ".old.attributes:" + old.strip("_"),
                removed,
            )
            for owners, removed, names in RESTORED
            for old, _, new in (entry.partition("=") for entry in names.split())
            for owner in owners.split()
        ],
        Name("sklearn.preprocessing:OneHotEncoder.get_feature_names", ".old.attributes:encoded_names", "1.2"),
        Name(
            "sklearn.linear_model._base:LinearModel._preprocess_data",
            ".old.linear:preprocessing",
            "1.1",
            on_class=True,
        ),
    ],
    summary="Removed methods and attributes of estimators, such as `get_feature_names` and `_validate_data`",
    cause="scikit-learn removes a name two releases after it deprecates it, and a private one at any time.",
    change="They are served when the lookup fails, so they never hide an attribute of a subclass.",
)
